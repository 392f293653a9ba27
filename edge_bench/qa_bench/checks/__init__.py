"""The bundled checks. pytest takes the files by name, so that flashing is first."""
