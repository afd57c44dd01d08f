"""The whole pipeline with no disk, process or clock: config text and a file reader in, named bytes out."""
