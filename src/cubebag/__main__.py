"""This lets `python -m cubebag` run the command."""

from cubebag.cli import main

if __name__ == "__main__":  # A spawned worker may import this module again.
    main()
