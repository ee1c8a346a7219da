export default {
  continue: 'Continue: {chapter}',
  solvedShare: '{solved} of {count} exercises solved',
  notices: {
    blocked:
      'Your progress cannot be saved, because this browser blocks storage. Everything still works until you leave the page.',
    full: 'Your progress cannot be saved, because this browser’s storage is full. Everything still works until you leave the page.',
    setAside:
      'Some saved progress is damaged, or comes from a newer version of this site. It has been set aside, and nothing was erased.',
  },
  manage: 'Manage progress',
  dismiss: 'Dismiss',
  counts: { solved: 'exercises solved', reviews: 'questions scheduled', drafts: 'code drafts' },
  export: 'Export to a file',
  import: 'Import a file',
  reset: 'Reset',
  confirmReset:
    'This erases your solved exercises, review schedule and code drafts in this browser. Export first if you may want them back.',
  erase: 'Erase my progress',
  cancel: 'Cancel',
  downloadAside: 'Download it',
  deleteAside: 'Delete it',
  exported: 'Exported as {file}.',
  imported: 'Imported. Where both had the same thing, the more recent one was kept.',
  erased: 'Your progress has been erased.',
  deletedAside: 'The data that was set aside has been deleted.',
  refused: 'Nothing was imported.',
  causes: {
    tooLarge: 'The file is larger than 5 MB.',
    tooMany: 'The file has more than 2,000 entries, far more than the course can produce.',
    unreadable: 'The browser could not read the file.',
    empty: 'The file is empty.',
    notText: 'The file is not text in UTF-8 or UTF-16. Choose the .json file that you exported.',
    notJson: 'The file is not valid JSON. It may have been cut short or edited.',
    notProgress: 'The file is not a progress file from this site.',
    newer: 'The file has format version {detail}, which is newer than this site can read.',
    damaged: 'The file is damaged: “{detail}” is missing or has a wrong value.',
  },
};
