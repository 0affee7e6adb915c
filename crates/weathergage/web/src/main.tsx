import { render } from "preact";

render(<h1>Weathergage</h1>, document.getElementById("app") as HTMLElement);
