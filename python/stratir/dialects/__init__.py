"""A module for each dialect, with a class and a builder function for each of its ops.

The module of the `async` dialect is `async_dialect`, since Python reserves the word.
"""
