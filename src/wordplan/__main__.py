"""Run the command line as `python -m wordplan`."""

from wordplan.front.cli import main

if __name__ == "__main__":
    main()
