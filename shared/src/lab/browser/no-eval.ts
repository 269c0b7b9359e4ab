import { z } from "zod";

// Zod tries `new Function` as its first schema is made, which the content security policy forbids.
z.config({ jitless: true });
