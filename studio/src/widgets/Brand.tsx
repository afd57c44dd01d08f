import logo from "../logo.svg";

export function Brand() {
  return (
    <a class="brand" href="#start" aria-label="mazepress studio: start page">
      <img src={logo} alt="" width="32" height="32" />
      <span>
        mazepress <span class="quiet">studio</span>
      </span>
    </a>
  );
}
