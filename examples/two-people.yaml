# Two people, the same evidence, different numbers
#
# `worksheet compare` finds the cruxes: the few answers that the disagreement
# really turns on. The story and its figures are invented.
belief: Working from home has made our team more productive
gut: 85%
prior: 40-60%
prior_why: I have heard of it going both ways.

evidence:
  - id: releases
    text: We shipped a third more releases this year
    side: for
    source: Release log
    counter: The releases got smaller.
    if_true: 70-80%
    if_false: 15-25%
    why: Smaller releases would explain a little of it, but not a third.

  - id: survey
    text: Most of the team say that they get more done
    side: for
    source: Staff survey
    counter: They like it, so they would say so.
    if_true: 85-95%
    if_false: 60-70%

  - id: newcomers
    text: New staff take a month longer to get going
    side: against
    source: Probation reviews
    counter: The system that they have to learn has grown.
    if_true: 40-50%
    if_false: 60-70%

  - id: complaints
    text: Customers wait no less for fixes than before
    side: against
    source: Support tickets
    counter: We have more customers.
    if_true: 45-55%
    if_false: 70-80%

# `worksheet FILE --as skeptic` asks the questions, and fills this in.
views:
  skeptic:
    gut: 20%
    prior: 35-50%
    prior_why: Most changes to the way we work change little.
    evidence:
      releases:
        if_true: 70-80%
        if_false: 60-70%
        why: We automated releases in January, so the count would have risen anyway.
      survey: {if_true: 85-95%, if_false: 75-85%}
      newcomers: {if_true: 35-45%, if_false: 60-70%}
      complaints: {if_true: 45-55%, if_false: 70-80%}
