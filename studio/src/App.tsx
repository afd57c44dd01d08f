import { Home } from "./home/Home";
import { notice } from "./notice";
import { isRestoring } from "./project/navigation";
import { openProject } from "./project/state";
import { Workshop } from "./Workshop";

export function App() {
  const project = openProject.value;
  return (
    <>
      {project ? <Workshop key={project.id} /> : !isRestoring.value && <Home />}
      <div class="notices" role="status">
        {notice.value && (
          <p>
            {notice.value}
            <button type="button" onClick={() => (notice.value = "")}>
              OK
            </button>
          </p>
        )}
      </div>
    </>
  );
}
