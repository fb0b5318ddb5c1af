# The Shock table, by roll. `then` follows when the first condition ends.
# A condition with no length lasts until its bearer snaps out of it, or the encounter is over.
1-20: {conditions: [half_actions], rounds: 1}
21-40: {conditions: [shaken]}
41-60: {conditions: [daunted, unnerved], insanity: 1}
61-80: {conditions: [frozen], then: unnerved, insanity: 1d5}
81-100: {conditions: [routed], insanity: 1d5}
101-120: {conditions: [unconscious], rounds: 1d5, then: unnerved, insanity: 1d5}
121-130: {conditions: [hysterical], rounds: 1d5, then: half_actions, insanity: 1d5, drops: true}
131-140: {conditions: [frenzied], insanity: 1d5}
141-160: {conditions: [collapsed], rounds: 1d5+1, then: shattered, insanity: 1d5+1}
161-170: {conditions: [catatonic], hours: 1d5, insanity: 1d10}
171+: {conditions: [hallucinating], rounds: 2d10, then: shattered, insanity: 2d10, willpower: 1d10}
