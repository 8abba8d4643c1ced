"""The tutorial of each game. A game's first preset has the game's name, and its lessons use that."""

from games.learn.tutorial import mad, shithead

COURSES = {"mad": mad.COURSE, "shithead": shithead.COURSE}
