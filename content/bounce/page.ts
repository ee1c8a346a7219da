export default { chapter: 6 };
