import { StrictMode } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { Lesson } from "./lesson.jsx";

const main = document.querySelector("main");
const lesson = (
  <StrictMode>
    <Lesson />
  </StrictMode>
);

// index.html comes empty, and server.html comes filled by server.jsx.
if (main.hasChildNodes()) hydrateRoot(main, lesson);
else createRoot(main).render(lesson);
