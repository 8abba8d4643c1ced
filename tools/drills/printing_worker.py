"""`manage.py`, with a worker that prints each task it has run."""

import os

from celery.signals import task_postrun

from madsite.cli import main


@task_postrun.connect
def note(task, task_id, **details):
    os.write(1, f"ran {task.name} {task_id}\n".encode())


if __name__ == "__main__":
    main()
