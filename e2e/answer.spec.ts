import { expectAccessible } from './axe.ts';
import { button, expect, FORKED, open, test } from './support.ts';

test('an answer is typed or pasted without setting off the page’s own keys and pastes', async ({
  page,
}) => {
  await open(page, `${FORKED}&tab=learn`);
  await button(page, 'Check').click();
  const field = page.getByRole('textbox', { name: 'Paste what it printed' });
  const verdict = page.getByRole('status', { name: 'Verdict' });
  await field.pressSequentially('s s s n');
  await expect(verdict).toContainText('Not valid');
  await expectAccessible(page);

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '0,0\n1,0\n2,0\n3,0\n3,1\n3,2');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(verdict).toContainText('The path is valid: 5 moves');
  await expect(field).toHaveValue(/^0,0\n1,0/);
});
