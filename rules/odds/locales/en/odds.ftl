odds-percent = { $number }%
odds-margin = { $figure } ±{ $margin }
odds-almost-never = under 0.1%
odds-almost-always = over 99.9%

odds-expression = 🎲 { $expression }
odds-success = Success: **{ $chance }**
odds-several-rolls =
    There are several rolls. At least one succeeds: **{ $chance }**
    Mean number that succeed: **{ $mean }**
odds-unjudged = This game does not say what counts as a success here, so I cannot give a chance.
odds-mean = Mean: **{ $mean }**
odds-range = From { $lowest } to { $highest }
odds-hit = Hit: **{ $chance }**
odds-critical = Critical: **{ $chance }**
odds-damage = Mean damage, misses included: **{ $amount }**
odds-health = Mean change in health: **{ $amount }**
odds-down = Down or dead: **{ $chance }**
odds-death = Dead: **{ $chance }**

odds-tries = Mean tries for a success: **{ $mean }**
odds-by-modifier = The chart shows the chance at each modifier.

odds-unaimed = no aim
odds-aim =
    {""}**{ CAP($places) }**: hit { $hit }
    crit { $critical } · damage { $damage } · kill { $death }
odds-aims-sampled = -# Damage is the mean, misses included. Estimated from { $count } { $count ->
        [one] trial
       *[other] trials
    }: 19 times in 20, chances are within ±{ $chances }% and damage within ±{ $damage }.

odds-exact = These figures are exact.
odds-sampled = Figures with ± come from { $count } { $count ->
        [one] trial
       *[other] trials
    }; the margin holds 19 times in 20.
