# Format version 1, frozen; see rivals.yaml. The figures are invented.
belief: The letter is genuine
prior_odds: 1/4 - 1/2
step: weigh
evidence:
  - {id: seal, text: The seal looks right, if_true: 90%, if_false: 30%, how_sure: 80%, first: {if_true: 90%, if_false: 30%, how_sure: 70%}}
  - {text: Not yet weighed}
  - {id: a1, text: Spellings in one half}
  - {id: a2, text: Spellings in the other}
  - {id: b1, text: Word lengths}
  - {id: b2, text: Sentence lengths}
groups:
  - {id: spelling, items: [a1, a2], tally: 4 of 10, if_true: 40%, if_false: 20%}
  - {id: style, items: [b1, b2], ratio: 10, parameters: {if_true: 2, if_false: 1}, sample_size: 20}
views:
  dealer:
    prior: {population_rate: 30%, if_true: 90%, if_false: 10%, notes: A note on a prior.}
    evidence:
      seal: {if_true: 80%, if_false: 40%, how_sure: 90%}
  heir:
    prior_odds: 3
outcome: false
