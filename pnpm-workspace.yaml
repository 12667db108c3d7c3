packages:
  - packages/*
  - apps/*
  - examples
  - bench

# Its install script only reports the install to an analytics service.
ignoredBuiltDependencies:
  - "@scarf/scarf"

onlyBuiltDependencies:
  - esbuild
# Left to choose among all encodings, it takes Windows-1252 for Greek or Polish.
patchedDependencies:
  autodetect-decoder-stream: patches/autodetect-decoder-stream.patch
