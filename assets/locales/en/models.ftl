### Downloading, running and training models.
