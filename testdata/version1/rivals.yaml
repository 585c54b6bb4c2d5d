# Format version 1, frozen. With alone.yaml it uses every key in every place; some
# keys exclude each other, so it takes two files. The figures are invented.
version: 1
belief: The pump is failing
people: [engineer, operator]
gut: 70%
prior: 20-30%
prior_why: Most noises are not the pump.
threshold: 80%
notes: A note on the worksheet.
rivals:
  - {id: valve, text: A valve sticks, prior: 30-40%, notes: A note on a rival.}
  - {id: other, text: Something else}

evidence:
  - id: noise
    text: It rattles at start-up
    side: for
    source: Log book
    date: 2027-01-02
    counter: [A loose cover would too]
    if_true: 70-90%
    if_false: {valve: 40%, other: [0.1, 0.2]}
    why: Worn bearings nearly always do.
    parked: true
    first: {if_true: likely, if_false: 30%, doubt: 1%, why: A first guess., notes: A note on first.}
    notes: A note on a piece.
  - {id: heat, text: It runs hot, side: valve, counter: [], ratio: {valve: 1/2, other: 2-3}}
  - {id: stalls, text: Stalls, tally: 3 of 20, if_true: 10-30%, if_false: {valve: 5%, other: any}}
  - {id: leak, text: No leak, side: against, observed: false, tries: 10, doubt: 2%, if_true: 5%, if_false: 1%}
  - id: curve
    text: The pressure curve
    if_true: e^-10
    if_false: e^-12
    parameters: {if_true: 2, if_false: {valve: 1, other: 0}, notes: A note on parameters.}
    sample_size: 30
  - {id: rumour, text: A rumour, set_aside: Hearsay}
  - {id: a1, text: Joint one}
  - {id: a2, text: Joint two}
  - {id: b1, text: Same one, ratio: 2}
  - {id: b2, text: Same two}
  - {id: c1, text: Chain one, if_true: 60%, if_false: 50%}
  - {id: c2, text: Chain two, if_true: 1 in 3, if_false: 1 in 4}
  - {id: d1, text: Overlapping one, if_true: 80%, if_false: 70%}
  - {id: d2, text: Overlapping two, if_true: 90%, if_false: 80%}
  - {id: e1, text: Independent one, ratio: -1 dB}
  - {id: e2, text: Independent two, ratio: no difference}

groups:
  - id: joint
    text: Both together
    items: [a1, a2]
    relation: joint
    tries: 2
    observed: false
    doubt: 1%
    if_true: 20%
    if_false: 30%
    why: A reason for a group.
    parked: true
    first: {ratio: 2}
    notes: A note on a group.
  - {items: [b1, b2], relation: same}
  - {items: [c1, c2], relation: chain}
  - {items: [d1, d2], relation: overlapping}
  - {items: [e1, e2], relation: independent}

options:
  - {name: Replace it, if_true: 10, if_false: -4, notes: A note on an option.}
  - {name: Wait, if_true: -20, if_false: 0}

views:
  operator:
    gut: 20%
    prior: 10%
    prior_why: It is nearly new.
    rivals:
      valve: {prior: 50%, notes: A note on a view's rival.}
    evidence:
      noise: {if_true: 70%, if_false: 60%, doubt: 5%, why: It always has., parked: true, first: {ratio: 1}, notes: A note.}
      heat: {ratio: 1/3}
    notes: A note on a view.
    step: weigh
    history:
      - {at: 2027-01-02, event: commit, now: Not worried.}

revisit: 2027-07-01
outcome: valve
history:
  - at: 2027-01-02T09:00:00Z
    event: reveal
    blind: true
    gut: 70%
    prior: 20-30%
    rival_priors: {valve: 30-40%}
    threshold: 80%
    prior_db: [-6.0206, -3.679768]
    posterior_db: [-.inf, 12.5]
    typical_db: [-3, 9]
    centre_db: 3
    verdict: open
    counted_db:
      noise: 2.632 to 4.26 mean 3.446
      joint: 3.01 to 3.01 mean 3.01
    merged:
      joint: [a1, a2]
    notes: A note on an event.
  - {at: 2027-01-02T09:05:00Z, event: commit, now: Probably., action: Order a spare.}
  - {at: 2027-03-01T12:00:00+01:00, event: resolve, outcome: valve}
