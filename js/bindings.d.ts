// What "#bindings" may hold. The quick build has it all, and each script of a release has the part that it uses.

export * from "../target/bindings/quick/bindings.js";
