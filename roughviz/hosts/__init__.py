"""Where results are shown: the app, notebooks, handouts and the command line."""
