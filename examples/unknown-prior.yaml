# No defensible prior: let the evidence speak alone
#
# There is then no verdict, but there is the weight of the evidence, and the
# prior that you would need to end at an even bet. The figures are invented.
belief: Africa and South America were once joined
prior: unknown
prior_why: There is no set of similar cases to count.

evidence:
  - text: The coastlines match
    side: for
    counter: Among so many coasts, some pair will look alike.
    if_true: 80-90%
    if_false: 2-10%

  - text: The same fossils are found on both shores
    side: for
    counter: The animals could have crossed by a land bridge.
    if_true: 50-90%
    if_false: 5-10%

  - text: Nobody in 1920 could name a force that moves continents
    side: against
    counter: Little was known about the inside of the Earth.
    if_true: 40-60%
    if_false: 95-100%
