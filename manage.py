#!/usr/bin/env python
from trainer.cli import manage

if __name__ == "__main__":
    manage()
