#!/usr/bin/env python
from madsite.cli import main

if __name__ == "__main__":
    main()
