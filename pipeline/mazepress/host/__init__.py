"""All that needs a disk or a process: reading files, decoding pictures, safe output and workers."""
