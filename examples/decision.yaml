# Deciding without being sure
#
# Give each option a payoff either way, in any one unit. The result shows which
# could be best, and the chance at which that changes. The figures are invented.
belief: The used car needs a new gearbox
prior: 10-20%
prior_why: That is about how many of this model need one at this mileage.

evidence:
  - text: It jolted into second gear on the test drive
    side: for
    source: Test drive
    counter: The engine was cold, and I am not used to the clutch.
    if_true: 70-80%
    if_false: 15-25%

  - text: The service record is complete
    side: against
    source: Service book
    counter: A gearbox can fail however well it is kept.
    if_true: 40-50%
    if_false: 55-65%

# In pounds, against walking away.
options:
  - {name: Buy it as it is, if_true: -1400, if_false: 600}
  - {name: Buy it with the warranty, if_true: -100, if_false: 150}
  - {name: Walk away, if_true: 0, if_false: 0}
