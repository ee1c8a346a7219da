export default { menu: 1, fullWidth: true };
