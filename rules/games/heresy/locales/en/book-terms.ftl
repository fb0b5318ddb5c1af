## Headings of a stat block that a sheet keeps in its notes

remark-movement = Movement
remark-psy_rating = Psy Rating
remark-powers = Psychic Powers
    .also = minor psychic powers, disciplines
remark-mutations = Mutations
remark-special = Special Rules
remark-threat = Threat Rating
