// A SCORM package, played inside scorm-again. That stands in for a learning platform.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { assignPasted, exported, PETS } from './support/class';
import { serveSite } from './support/site';
import { expect, test } from './support/test';

const PLATFORM = {
  'index.html':
    '<!doctype html><link rel="icon" href="course/icons/icon-192.png"><script src="scorm12.js"></script><script src="platform.js"></script><iframe src="course/index.html?attempt=1" width="900" height="650"></iframe>',
  'platform.js': `window.API = new Scorm12API({});
    API.loadFromJSON({ core: { student_name: 'Ruiz, Ana' }, suspend_data: sessionStorage.kept ?? '' }, 'cmi');
    API.on('LMSSetValue.cmi.suspend_data', (_, value) => (sessionStorage.kept = value));`,
};

test('a package takes the name, resumes, and reports score and completion', async ({ page }, {
  outputDir,
}) => {
  await page.goto('#/class/set');
  await assignPasted(page, PETS, 'Pets & <friends>');
  const files = unzipSync(await exported(page, 'Download for a learning platform'));
  const inCourse = Object.entries(files).map(([path, bytes]) => [`course/${path}`, bytes]);
  for (const [path, content] of [...inCourse, ...Object.entries(PLATFORM)]) {
    mkdirSync(dirname(join(outputDir, path)), { recursive: true });
    writeFileSync(join(outputDir, path), content);
  }
  copyFileSync('node_modules/scorm-again/dist/scorm12.js', join(outputDir, 'scorm12.js'));

  const manifest = await page.evaluate((xml) => {
    const read = new DOMParser().parseFromString(xml, 'text/xml');
    const paths = [...read.querySelectorAll('file')].map((file) => file.getAttribute('href'));
    return { title: read.querySelector('title').textContent, paths };
  }, new TextDecoder().decode(files['imsmanifest.xml']));
  expect(manifest.title).toBe('Pets & <friends>');
  expect(['imsmanifest.xml', ...manifest.paths]).toEqual(Object.keys(files));

  const platform = await serveSite(outputDir);
  const course = page.frameLocator('iframe');
  const reported = () => page.evaluate('[API.cmi.core.lesson_status, API.cmi.core.score.raw]');
  async function answer(...tries) {
    for (const text of tries) {
      await course.getByRole('textbox').fill(text);
      await course.getByRole('textbox').press('Enter');
    }
    await course.locator('[data-next]').press('Space');
  }

  await page.goto(platform.url);
  await expect(course.getByText('Ruiz, Ana')).toBeVisible();
  await answer('dog');
  await course.getByRole('button', { name: 'Z', exact: true }).click();
  await expect(course.getByRole('button', { name: /Z.*miss/ })).toBeVisible();
  expect(await reported()).toEqual(['incomplete', '33']);

  await page.reload();
  await expect(course.getByText('Word 2 of 3')).toBeVisible();
  await expect(course.getByRole('button', { name: /Z.*miss/ })).toBeVisible();
  await answer('cow', 'hen', 'ant', 'bee', 'fox');
  await answer('mouse');
  await expect(course.getByText('You guessed 2 of 3')).toBeVisible();
  expect(await reported()).toEqual(['completed', '67']);
  platform.close();
});
