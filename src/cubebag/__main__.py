"""`python -m cubebag`."""

from cubebag.cli import main

if __name__ == "__main__":  # a spawned worker may import this module again
    main()
