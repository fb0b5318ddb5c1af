# The Shock table, by the highest roll of each band. `then` follows when the first condition ends.
# A condition with no length lasts until its bearer snaps out of it, or the encounter is over.
20: {conditions: [half_actions], rounds: 1}
40: {conditions: [shaken]}
60: {conditions: [daunted, unnerved], insanity: 1}
80: {conditions: [frozen], then: unnerved, insanity: 1d5}
100: {conditions: [routed], insanity: 1d5}
120: {conditions: [unconscious], rounds: 1d5, then: unnerved, insanity: 1d5}
130: {conditions: [hysterical], rounds: 1d5, then: half_actions, insanity: 1d5, drops: true}
140: {conditions: [frenzied], insanity: 1d5}
160: {conditions: [collapsed], rounds: 1d5+1, then: shattered, insanity: 1d5+1}
170: {conditions: [catatonic], hours: 1d5, insanity: 1d10}
171: {conditions: [hallucinating], rounds: 2d10, then: shattered, insanity: 2d10, willpower: 1d10}
