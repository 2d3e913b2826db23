import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { editingTool } from '../../input/editing-tool.ts';
import { tools } from '../../input/tools.ts';
import { changeEditor } from '../../store/make/editor.ts';
import { hasPreview } from '../../store/make/preview.ts';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { WaitingPanel } from '../kit/waiting-panel.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { EditSection } from './edit-section.tsx';
import { ExportSection } from './export-section.tsx';
import './make.css';
import { OpenSection } from './open-section.tsx';
import { PreviewPicture } from './preview.tsx';
import { scrollBack } from './scroll-back.ts';
import { Toolbar, Verdict } from './toolbar.tsx';
import { WorksheetPreview } from './worksheet-preview.tsx';
import { WorksheetSection } from './worksheet-section.tsx';

const SECTIONS = {
  edit: EditSection,
  open: OpenSection,
  export: ExportSection,
  worksheet: WorksheetSection,
};

tools.make = editingTool;

export function Make(): VNode {
  const t = useWords();
  const app = useApp();
  const maze = useStore((state) => state.current?.maze);
  const section = useStore(({ editor }) => editor.section);
  const previewed = useStore(hasPreview);
  const serial = useStore(({ current }) => current?.serial);
  useLayoutEffect(scrollBack, [section, serial]);
  const edits = section === 'edit';
  if (!maze) return <WaitingPanel />;
  const Section = SECTIONS[section];
  return (
    <>
      {(edits || section === 'open') && <Verdict maze={maze} />}
      {edits && <Toolbar maze={maze} />}
      {section === 'export' && previewed && <PreviewPicture label={() => t.exporting.preview} />}
      {section === 'worksheet' && <WorksheetPreview />}
      <section class="panel make" aria-label={t.tabs.make}>
        <Choices
          label={t.editor.task}
          segmented
          choices={choicesOf(t.sections)}
          chosen={section}
          onChoose={(chosen) => changeEditor(app, { section: chosen })}
        />
        <Section maze={maze} />
      </section>
    </>
  );
}
