import { Camera, Crop as CropIcon } from "lucide-preact";
import { useState } from "preact/hooks";
import { Field } from "../form/Field";
import { usePictureFile } from "../form/PicturePicker";
import { PictureButton } from "../form/pictures";
import { inForce, type SettingProps, valueInWords } from "../form/values";
import { attempt } from "../notice";
import { isMapping, type Path, type Value } from "../project/config";
import { set } from "../project/editing";
import { addFile, SUFFIXES } from "../project/files";
import { get } from "../project/state";
import { FileButton } from "../widgets/FileButton";
import { Cropper } from "./Cropper";
import { cropOf, cropped, WHOLE } from "./crop";

/** A photograph, or each of a list of them, with a button that crops it. */
export function PhotoSetting({ path }: SettingProps) {
  const own = get(path);
  return (
    <Field path={path}>
      {Array.isArray(own) ? (
        own.map((photo, place) => <Photo key={place} path={[...path, place]} photo={photo} />)
      ) : (
        <Photo path={path} photo={[inForce(path) ?? ""].flat()[0] ?? ""} />
      )}
    </Field>
  );
}

function Photo({ path, photo }: { path: Path; photo: Value }) {
  const [isCropping, setCropping] = useState(false);
  const name = valueInWords((isMapping(photo) ? photo.file : photo) ?? "");
  const address = usePictureFile(name);
  const crop = cropOf(photo);
  const receive = ([file]: [File, ...File[]]) => attempt(async () => set(path, await addFile(file, "picture")));
  return (
    <div class="photo">
      <PictureButton path={path} name={name} />
      {!address && (
        <FileButton suffixes={SUFFIXES.picture} onFiles={receive}>
          <Camera /> Choose a photograph
        </FileButton>
      )}
      {address && (
        <button type="button" aria-haspopup="dialog" onClick={() => setCropping(true)}>
          <CropIcon /> {crop === WHOLE ? "Crop the photograph" : "Change the crop"}
        </button>
      )}
      {address && isCropping && (
        <Cropper
          address={address}
          first={crop}
          onClose={() => setCropping(false)}
          onDone={(chosen) => {
            setCropping(false);
            set(path, cropped(name, chosen));
          }}
        />
      )}
    </div>
  );
}
