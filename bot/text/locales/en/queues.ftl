queue-full = I am busy: requests of this kind are queued, and the queue holds only { $limit }. Nothing has changed; try again in a minute.
queue-share-used = You already have { $limit } requests of this kind under way, which is the limit. Nothing has changed; ask again when they are done.
