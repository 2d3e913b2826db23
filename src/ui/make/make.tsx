import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { editingTool } from '../../input/editing.ts';
import { setEditorTool } from '../../input/tools.ts';
import { followEdits } from '../../store/editor-view.ts';
import { making } from '../../store/making.ts';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { useStore } from '../use-store.ts';
import { EditSection } from './edit-section.tsx';
import { ExportPreview, ExportSection, hasPreview } from './export-section.tsx';
import './make.css';
import { OpenSection } from './open-section.tsx';
import { Toolbar, Verdict } from './toolbar.tsx';
import { useMaking } from './use-making.ts';
import { WorksheetPreview, WorksheetSection } from './worksheet-section.tsx';

const SECTIONS = {
  edit: { title: 'Edit', Section: EditSection },
  open: { title: 'Open', Section: OpenSection },
  export: { title: 'Export', Section: ExportSection },
  worksheet: { title: 'Worksheet', Section: WorksheetSection },
};

export function Make(): VNode | null {
  const maze = useStore((state) => state.maze);
  const { section, exporting } = useMaking();
  const edits = section === 'edit';
  useLayoutEffect(followEdits, []);
  useLayoutEffect(() => setEditorTool(edits ? editingTool : {}), [edits]);
  if (!maze) return null;
  const { Section } = SECTIONS[section];
  return (
    <>
      {(edits || section === 'open') && <Verdict maze={maze} />}
      {edits && <Toolbar maze={maze} />}
      {section === 'export' && hasPreview(maze, exporting) && <ExportPreview maze={maze} />}
      {section === 'worksheet' && <WorksheetPreview maze={maze} />}
      <section class="panel make" aria-label="Make">
        <Choices
          label="Task"
          segmented
          choices={choicesOf(SECTIONS)}
          chosen={section}
          onChoose={(chosen) => making.setState({ section: chosen })}
        />
        <Section maze={maze} />
      </section>
    </>
  );
}
