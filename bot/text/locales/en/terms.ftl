kind-campaign = campaign

secrecy-private = private: the roller and the GMs see it
secrecy-blind = blind: only the GMs see it

fighter-points = points this turn
fighter-initiative = initiative

argument-target = target
argument-weapon = weapon
argument-location = location
argument-distance = distance
argument-modifier = modifier
argument-advantage = advantage
argument-soak = soak
argument-type = type
argument-options = options

entry-roll = roll
entry-attack = attack
entry-crit = critical
entry-heal = healing
entry-act = action
entry-answer = answer to a question
entry-fight = turn of a fight
entry-time = time
entry-sheet = sheet
entry-gm = GM’s ruling
entry-undo = undo
entry-amend = amendment
entry-campaign = campaign

setting-name = name
setting-language = language
    .help = The language of the bot’s posts.
setting-crit_channel = crit channel
    .help = Where critical hits are also posted.
setting-reminder_hours = remind after (h)
    .help = Real hours until a reminder of a turn or a question.
setting-skip_hours = skip a turn after (h)
    .help = Real hours until a silent player’s turn is skipped.
setting-answer_hours = wait for a defence (h)
    .help = Real hours until the default defence is used.
setting-quiet_hours = quiet hours
    .help = Hours with no reminders or skips, such as 23-8.
setting-utc_offset = time zone (UTC±)
    .help = The zone of the quiet hours; Moscow is 3.
