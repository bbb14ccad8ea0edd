### What the app tells the window.
