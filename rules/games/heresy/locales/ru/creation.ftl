heresy-creation-numbers = Судьба { $fate } · бонусы: силы { $strength }, стойкости { $toughness }, ловкости { $agility }
heresy-creation-skills = Навыки: { $skills }
heresy-creation-talents = Таланты: { $talents }
heresy-creation-characteristic = +{ $amount } к характеристике
heresy-creation-skill = Навык
heresy-creation-talent = Талант
heresy-creation-raise = { $old } → { $new }
heresy-creation-mastery = { $bonus ->
        [0] изучить
       *[other] +{ $bonus }
    }
heresy-creation-other = Другой талант…
heresy-creation-talent-name = Название таланта
heresy-creation-speciality = Специализация, если есть
heresy-creation-unnamed = Впишите название таланта.
heresy-creation-mastered = Навык «{ $skill }» уже освоен до предела.
