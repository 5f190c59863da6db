import "knight-probability/element";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

function Lesson() {
  const [moves, setMoves] = useState(2);
  const [step, setStep] = useState(0);
  return (
    <>
      <h1>Knight Probability in React</h1>
      <p>
        React sets the moves and hears the step: {step} of {moves}.{" "}
        <button onClick={() => setMoves(moves + 1)}>Add a move</button>
      </p>
      <knight-probability n={3} k={moves} hide={["inputs"]} onstepchange={(event) => setStep(event.target.step)} />
    </>
  );
}

createRoot(document.querySelector("main")).render(
  <StrictMode>
    <Lesson />
  </StrictMode>,
);
