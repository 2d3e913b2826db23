import { applyEdits, type Edit } from '../../editor/edits.ts';
import { inspect, type Inspection } from '../../editor/inspection.ts';
import { unwrap, wrap, type Parcel } from '../parcel.ts';

export function inspectParcel(parcel: Parcel): Inspection {
  return inspect(unwrap(parcel));
}

/** Gives nothing where the edit changes nothing. */
export function editParcel(parcel: Parcel, edit: Edit): Parcel | undefined {
  const maze = unwrap(parcel);
  const edited = applyEdits(maze, [edit]);
  return edited === maze ? undefined : wrap(edited);
}
