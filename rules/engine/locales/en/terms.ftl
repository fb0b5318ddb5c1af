choice-roll = Roll

mode-normal = ordinary life
mode-travel = travel
mode-rest = rest
purpose-amount = amount
kind-mode = mode
