event-turn-idled = { $who } has nothing to do, and ends the turn.
