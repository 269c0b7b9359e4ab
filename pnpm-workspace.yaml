packages:
  - shared
  - server
  - client
  - test
savePrefix: ""
onlyBuiltDependencies:
  - esbuild
packageExtensions:
  # Under TypeScript 7, dependency-cruiser reads no modules and passes.
  dependency-cruiser:
    dependencies:
      typescript: 6.0.3
