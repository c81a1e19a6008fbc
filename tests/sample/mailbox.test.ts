import assert from 'node:assert/strict';
import { Inbox } from '../../TsProject/sample/model/inbox';
import { playFromMain } from './play';

describe('the mailbox', () => {
  const session = playFromMain('MailboxButton');

  it('opens the letter that was tapped', async () => {
    const { unity } = session;
    await unity.click({ text: 'Fog on the old road' });
    assert.deepEqual(unity.texts('Mail/BodyText'), ['A warden was seen past the mill. Go armed.']);
  });

  it('counts down the badge as letters are read, and then hides it', async () => {
    const { unity } = session;
    const badges = [];
    for (const text of ['The smithy', 'The watchtower', 'The stores']) {
      await unity.click({ text });
      await unity.click('Mail/CloseButton');
      badges.push(unity.texts('Badge'));
    }
    assert.deepEqual(badges, [['2'], ['1'], []]);
    assert.ok(!unity.isShowing('UnreadDot'));
  });

  it('closes on its button, and on a tap outside', async () => {
    const { unity } = session;
    await unity.click('Mailbox/CloseButton');
    assert.ok(!unity.isShowing('Mailbox'));
    await unity.click('MailboxButton');
    await unity.click('MailboxBackdrop');
    assert.ok(!unity.isShowing('Mailbox'));
  });

  it('is still open at the same letter after a look at the gear', async () => {
    const { unity } = session;
    await unity.click({ text: 'A gift for the road' });
    await unity.click({ text: 'See my gear' });
    await unity.click('Equipment/BackButton');
    assert.ok(unity.isShowing({ text: 'A gift for the road', within: 'Mailbox/Mail' }));
  });

  it("shows a sender's name as it was typed", async () => {
    const { unity, game } = session;
    game.get(Inbox).set('letters/fog/sender', '<size=999>Eve');
    await unity.settle();
    assert.ok(unity.isShowing({ text: '<size=999>Eve' }));
  });
});
