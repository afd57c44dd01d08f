import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { closeOnBack } from "../project/navigation";
import { Dialog } from "../widgets/Dialog";
import { type Crop, type Edges, moved, scaled, WHOLE } from "./crop";

const ALL_EDGES: Edges = [true, true, true, true];
/** The corners come last, so that they lie over the sides. */
const HANDLES = ["left", "top", "right", "bottom", "top left", "top right", "bottom left", "bottom right"];
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
};
const FACTORS: Record<string, number> = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };
const STEP = 0.01;
const STEP_WITH_SHIFT = 0.1;

interface Props {
  address: string;
  first: Crop;
  onDone(crop: Crop): void;
  onClose(): void;
}

/** A frame over a photograph. An `img` turns it upright as its EXIF says, as mazepress does before it crops. */
export function Cropper({ address, first, onDone, onClose }: Props) {
  const [crop, setCrop] = useState(first);
  const [aspect, setAspect] = useState<number | "unreadable">();
  useLayoutEffect(() => closeOnBack(onClose), []);
  return (
    <Dialog title="Crop the photograph" class="cropper" onClose={onClose}>
      {aspect === "unreadable" ? (
        <p class="note">This browser cannot show this file. To crop it here, save it as a JPEG or a PNG.</p>
      ) : (
        <>
          <p class="help">
            Drag the corners close around a face, or one bold thing.
            <span class="for-keys"> The arrow keys move the frame or a corner, and + and − change its size.</span>
          </p>
          <div class="light-table">
            <div class="photograph" style={{ "--shape": aspect ?? 1 }}>
              <img
                src={address}
                alt=""
                draggable={false}
                onLoad={({ currentTarget: image }) => setAspect(image.naturalWidth / image.naturalHeight || 1)}
                onError={() => setAspect("unreadable")}
              />
              {aspect && <Frame crop={crop} setCrop={setCrop} />}
            </div>
          </div>
          <div class="row">
            <button type="button" onClick={() => setCrop(WHOLE)}>
              Whole picture
            </button>
            <button type="button" class="primary" onClick={() => onDone(crop)}>
              Use this part
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}

interface FrameProps {
  crop: Crop;
  setCrop(change: (crop: Crop) => Crop): void;
}

function Frame({ crop, setCrop }: FrameProps) {
  const area = useRef<HTMLDivElement>(null);
  const fingers = useRef(new Map<number, { x: number; y: number; edges: Edges }>()).current;

  const drag = ({ pointerId, clientX: x, clientY: y }: PointerEvent) => {
    const before = fingers.get(pointerId);
    if (!before || !area.current) return;
    const other = [...fingers.values()].find((finger) => finger !== before);
    fingers.set(pointerId, { ...before, x, y });
    const { width, height } = area.current.getBoundingClientRect();
    if (other && before.edges === ALL_EDGES) {
      const gapFrom = (point: { x: number; y: number }) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      setCrop((crop) => scaled(crop, gapFrom({ x, y }) / gapFrom(before)));
    } else setCrop((crop) => moved(crop, before.edges, (x - before.x) / width, (y - before.y) / height));
  };

  const handlersFor = (edges: Edges) => ({
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, edges });
      (event.target as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove: drag,
    onLostPointerCapture: ({ pointerId }: PointerEvent) => fingers.delete(pointerId),
    onKeyDown(event: KeyboardEvent) {
      const [arrow, factor] = [ARROWS[event.key], FACTORS[event.key]];
      const step = event.shiftKey ? STEP_WITH_SHIFT : STEP;
      if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || factor)) return;
      event.preventDefault();
      setCrop((crop) => (arrow ? moved(crop, edges, arrow[0] * step, arrow[1] * step) : scaled(crop, factor ?? 1)));
    },
  });

  const [left, top, right, bottom] = crop;
  const place = { inset: [top, 1 - right, 1 - bottom, left].map((share) => `${100 * share}%`).join(" ") };
  const [width, height] = [right - left, bottom - top].map((share) => Math.round(100 * share));
  return (
    <div ref={area} class="crop-area">
      <div class="shade">
        <div style={place} />
      </div>
      <div class="frame" style={place}>
        <button type="button" class="inside" aria-label="Move the frame" {...handlersFor(ALL_EDGES)} />
        {HANDLES.map((sides) => (
          <button
            key={sides}
            type="button"
            class={`handle ${sides}`}
            aria-label={`The ${sides} ${sides.includes(" ") ? "corner" : "edge"}`}
            tabIndex={sides.includes(" ") ? 0 : -1}
            {...handlersFor(["left", "top", "right", "bottom"].map((side) => sides.includes(side)) as Edges)}
          />
        ))}
      </div>
      <p class="unseen" role="status">
        {width}% wide and {height}% high, {Math.round(100 * left)}% from the left and {Math.round(100 * top)}% from the
        top
      </p>
    </div>
  );
}
