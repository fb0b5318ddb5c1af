map-drawn-out-of-sight = The party will see this when they next look there. `/map reveal` shows it at once.
