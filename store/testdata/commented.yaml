# All figures are invented.
---
belief:   'Coffee after noon ruins my sleep'   # said aloud
gut: "90%"
prior: [0.2, 0.5]
prior_why: >
  Many people react to it,
  but I blame things too readily.

# The pieces, oldest first.
evidence:
  # From the diary.
  - id: diary
    text: I slept badly
      on most coffee days
    counter:
      - Those were deadline days   # mostly
      - It was hot 🥵
    if_true: 70-90%     # P(E|B)
    if_false: 30-50%    # P(E|not B)
    # ask again in May

  - {id: watch, text: "Less deep sleep", if_true: likely, if_false: 1 in 4}  # rough

  - text: On holiday I slept well
    ratio: 1/6 - 1/2
    why: |
      I was walking all day.
      # not a comment

  - text: 朋友这么说
    counter: []

options:
- {name: Switch to decaf, if_true: 10, if_false: -3}
- {name: Carry on, if_true: 0, if_false: 0}

x-mine: {kept: [as, typed]}
...
# The end.
