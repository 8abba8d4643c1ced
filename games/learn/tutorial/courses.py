"""Each game's lessons, in the order in which they are played. The games are named as their presets are."""

from games.learn.tutorial import mad, shithead

COURSES = {"mad": mad.LESSONS, "shithead": shithead.LESSONS}
