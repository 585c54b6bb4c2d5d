# A count of hits and misses, and what a p-value leaves out
#
# With a tally, the chances are per trial, and `any` means "some rate, no idea
# which". Four heads in twenty is "significant", yet the coin is probably fair,
# because nearly all coins are. The tosses and the prior are invented.
belief: The coin from my pocket is fair
prior: 99-99.9%
prior_why: Coins in circulation are hardly ever biased enough to notice.

evidence:
  - text: Heads in twenty tosses
    side: against
    counter: A fair coin has runs of bad luck.
    tally: 4 of 20
    if_true: 50%
    if_false: any
