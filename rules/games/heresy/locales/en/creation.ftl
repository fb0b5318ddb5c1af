heresy-creation-numbers = Fate { $fate } · bonuses: Strength { $strength }, Toughness { $toughness }, Agility { $agility }
heresy-creation-skills = Skills: { $skills }
heresy-creation-talents = Talents: { $talents }
heresy-creation-characteristic = +{ $amount } to a characteristic
heresy-creation-skill = A skill
heresy-creation-talent = A talent
heresy-creation-raise = { $old } → { $new }
heresy-creation-mastery = { $bonus ->
        [0] train
       *[other] +{ $bonus }
    }
heresy-creation-other = Another talent…
heresy-creation-talent-name = The talent's name
heresy-creation-speciality = Speciality, if any
heresy-creation-unnamed = Write the talent's name.
heresy-creation-mastered = { $skill } is already mastered.
