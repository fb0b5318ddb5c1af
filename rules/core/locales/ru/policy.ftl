event-turn-idled = { $who } пропускает ход: делать нечего.
